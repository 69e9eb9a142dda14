@"%~dp0..\tools\launch.cmd" four %*
