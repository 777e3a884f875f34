@python "%~dp0makensis.py" %*
