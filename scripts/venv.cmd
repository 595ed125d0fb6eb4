@echo off
rem Make sure that .venv holds the project, with the extra named in the first argument, if any.
rem It asks the network only when pyproject.toml has changed. This is scripts/venv for Windows.
setlocal
cd /d "%~dp0.."
set stamp=.venv\installed-%~1.toml
set project=.
if not "%~1"=="" set project=.[%~1]

rem The stamp is a copy of pyproject.toml as it was when it was installed.
if not exist "%stamp%" goto find_python
.venv\Scripts\python.exe -c "import filecmp, sys; sys.exit(not filecmp.cmp(*sys.argv[1:], False))" pyproject.toml "%stamp%"
if not errorlevel 1 exit /b 0

:find_python
if defined PYTHON goto check_python
set PYTHON=py
py -c "" >nul 2>nul
if errorlevel 1 set PYTHON=python

:check_python
"%PYTHON%" -c "import sys; sys.exit(sys.version_info < (3, 11))"
if not errorlevel 1 goto install
echo Last Call needs Python 3.11 or later. Install it from python.org, or name one in PYTHON. 1>&2
exit /b 1

:install
echo Setting up .venv ... 1>&2
.venv\Scripts\python.exe -m pip --version >nul 2>nul
if errorlevel 1 "%PYTHON%" -m venv --clear .venv
.venv\Scripts\python.exe -m pip install --quiet --disable-pip-version-check --editable "%project%" 1>&2
if errorlevel 1 exit /b 1
copy /y pyproject.toml "%stamp%" >nul
copy /y pyproject.toml .venv\installed-.toml >nul
exit /b 0
