@echo off
rem Sets up, then runs the tests. The lints, and the tests of windows and pages, are in tools/check.
setlocal
call "%~dp0setup.cmd"
if errorlevel 1 exit /b 1
cargo test --locked --manifest-path "%~dp0..\Cargo.toml" --workspace --no-fail-fast %*
exit /b %errorlevel%
