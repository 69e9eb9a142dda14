@"%~dp0..\tools\launch.cmd" run-tests %*
