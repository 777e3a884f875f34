"""Playing over a network: the protocol, the host that serves a table, and the guest that joins one."""
