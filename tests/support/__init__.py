"""What the tests and the tools share: the headless driver, and ways to bring up each screen."""
