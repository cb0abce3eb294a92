@echo off
rem Sets up, builds and runs recre8 with the given arguments.
setlocal
call "%~dp0setup.cmd"
if errorlevel 1 exit /b 1
rem Only `edit` waits for the studio to be built, and for the importers to be optimised.
set "extra=--config=%~dp0play.toml"
if "%~1"=="edit" set "extra=--features=studio"
cargo run --locked --manifest-path "%~dp0cli\Cargo.toml" --no-default-features "%extra%" -- %*
exit /b %errorlevel%
