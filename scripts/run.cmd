@echo off
rem Set up .venv if need be, then run `lastcall` with these arguments. This is scripts/run for Windows.
setlocal
call "%~dp0venv.cmd"
if errorlevel 1 exit /b 1
"%~dp0..\.venv\Scripts\python.exe" -m kiosk %*
exit /b %errorlevel%
