@echo off
rem Set up .venv if need be, then run the tests. This is scripts/test for Windows.
setlocal
call "%~dp0venv.cmd" test
if errorlevel 1 exit /b 1
cd /d "%~dp0.."
set workers=
if "%~1"=="" set workers=--numprocesses=auto --maxprocesses=4 --dist=worksteal
.venv\Scripts\python.exe -m pytest --quiet %workers% %*
exit /b %errorlevel%
