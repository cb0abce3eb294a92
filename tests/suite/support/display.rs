//! An X server of the test's own, and programs that run on it. The user's desktop is never touched.
//!
//! Nothing here assumes that the machine is quick: every wait is for a condition.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, ImageFormat, InputFocus, MapState,
};
use x11rb::rust_connection::RustConnection;

use super::shot::Shot;

/// The width and height of the server's one monitor.
pub const MONITOR: (usize, usize) = (800, 600);
/// Long, since a window that builds its project may first wait for cargo's lock on the shared target folder.
const PATIENCE: Duration = Duration::from_secs(300);
const GRACE: Duration = Duration::from_secs(3);
const POLL: Duration = Duration::from_millis(20);

/// Makes two tests of each function, which takes the name of a back end.
macro_rules! on_each_back_end {
    ($($test:ident,)*) => {
        mod on_pixels {
            $(#[test] fn $test() { super::$test("pixels") })*
        }

        mod on_minifb {
            $(#[test] fn $test() { super::$test("minifb") })*
        }
    };
}
pub(crate) use on_each_back_end;

/// Tries `attempt` until it gives a value.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(POLL);
    }
}

/// A child that ends with the test, even a failed one.
struct Process(Child);

impl Process {
    fn spawn(command: &mut Command) -> Self {
        let child = command.stdin(Stdio::null()).spawn();
        Self(
            child.unwrap_or_else(|error| panic!("can't run {command:?}: {error}; run tools/check")),
        )
    }

    fn signal(&self, name: &str) -> bool {
        let kill = format!("kill -s {name} {}", self.0.id());
        Command::new("sh").args(["-c", &kill]).status().is_ok_and(|status| status.success())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Unlike KILL, this lets an X server remove its socket.
        if matches!(self.0.try_wait(), Ok(None)) && self.signal("TERM") && self.signal("CONT") {
            let deadline = Instant::now() + GRACE;
            while matches!(self.0.try_wait(), Ok(None)) && Instant::now() < deadline {
                std::thread::sleep(POLL);
            }
        }
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// An Xvfb, and a temporary folder that is both the home and the working folder of its programs.
pub struct Display {
    server: RustConnection,
    name: String,
    window_manager: Option<Process>,
    xvfb: Process,
    home: TempDir,
}

impl Display {
    pub fn start() -> Self {
        Self::start_with(&[])
    }

    /// Gives Xvfb more options.
    pub fn start_with(options: &[&str]) -> Self {
        let screen = format!("{}x{}x24", MONITOR.0, MONITOR.1);
        let mut xvfb = Command::new("Xvfb");
        // It picks a free number, and prints it when it is ready.
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", &screen])
            .args(options);
        let mut xvfb = Process::spawn(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut number = String::new();
        BufReader::new(xvfb.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let name = format!(":{}", number.trim().parse::<u32>().expect("Xvfb did not start"));
        let (server, _) = x11rb::connect(Some(&name)).unwrap();
        Self { server, name, window_manager: None, xvfb, home: tempfile::tempdir().unwrap() }
    }

    /// A display with a window manager, which fullscreen and minimising need.
    pub fn with_window_manager() -> Self {
        let mut display = Self::start();
        let mut openbox = display.command("openbox");
        openbox.args(["--sm-disable", "--startup", "touch managed"]).stderr(Stdio::null());
        display.window_manager = Some(Process::spawn(openbox.stdout(Stdio::null())));
        eventually("the window manager", || display.path("managed").exists().then_some(()));
        display
    }

    /// A file in the home. The XDG folders there are `config`, `data`, `cache` and `run`.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.home.path().join(name)
    }

    /// A command that sees only this display and this home.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.home).env("HOME", self.home.path()).env("DISPLAY", &self.name);
        command.env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET").env_remove("XMODIFIERS");
        // With no configuration ALSA has no device, so a test never reaches the real speakers.
        command.env("ALSA_CONFIG_PATH", "/dev/null");
        for (variable, folder) in [
            ("XDG_CONFIG_HOME", "config"),
            ("XDG_DATA_HOME", "data"),
            ("XDG_CACHE_HOME", "cache"),
            ("XDG_RUNTIME_DIR", "run"),
        ] {
            std::fs::create_dir_all(self.path(folder)).unwrap();
            command.env(variable, self.path(folder));
        }
        command
    }

    /// Ends the server under its programs.
    pub fn kill(&self) {
        assert!(self.xvfb.signal("TERM"));
    }

    /// Runs xdotool with these words, such as `keydown z key Left`.
    pub fn xdotool(&self, words: &str) {
        let status = Process::spawn(self.command("xdotool").args(words.split(' '))).0.wait();
        assert!(status.unwrap().success(), "xdotool {words}");
    }

    /// Runs `recre8` with these arguments, and waits until its window is there and has focus.
    pub fn open(&self, arguments: &[&str]) -> Window<'_> {
        self.open_command(self.command(env!("CARGO_BIN_EXE_recre8")).args(arguments))
    }

    /// Like [`open`](Self::open), for a [`command`](Self::command) that needs more set-up.
    pub fn open_command(&self, command: &mut Command) -> Window<'_> {
        self.open_titled(command, "Recre8")
    }

    /// Like [`open_command`](Self::open_command), for a window whose title starts with `title`.
    pub fn open_titled(&self, command: &mut Command, title: &str) -> Window<'_> {
        let log = tempfile::NamedTempFile::new().unwrap();
        let output = || log.as_file().try_clone().unwrap();
        let process = Process::spawn(command.stdout(output()).stderr(output()));
        let mut window = Window { display: self, id: 0, process, log };
        window.id = eventually("a window", || {
            assert_eq!(window.process.0.try_wait().unwrap(), None, "{}", window.output());
            self.find_window(self.root(), title)
        });
        window.focus();
        window
    }

    fn root(&self) -> u32 {
        self.server.setup().roots[0].root
    }

    fn find_window(&self, id: u32, title: &str) -> Option<u32> {
        let state = self.server.get_window_attributes(id).ok()?.reply().ok()?.map_state;
        if state == MapState::VIEWABLE && self.title(id)?.starts_with(title) {
            return Some(id);
        }
        let children = self.server.query_tree(id).ok()?.reply().ok()?.children;
        children.into_iter().find_map(|child| self.find_window(child, title))
    }

    fn title(&self, id: u32) -> Option<String> {
        let name = self.atom("_NET_WM_NAME");
        let title = self.server.get_property(false, id, name, AtomEnum::ANY, 0, 1024).ok()?;
        String::from_utf8(title.reply().ok()?.value).ok()
    }

    fn atom(&self, name: &str) -> u32 {
        self.server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    fn focus(&self, id: u32) -> Option<()> {
        self.server.set_input_focus(InputFocus::NONE, id, x11rb::CURRENT_TIME).ok()?.check().ok()
    }
}

/// A running `recre8` and its window.
pub struct Window<'a> {
    display: &'a Display,
    /// The X11 id, for xdotool.
    pub id: u32,
    process: Process,
    log: tempfile::NamedTempFile,
}

impl Window<'_> {
    pub fn title(&self) -> String {
        self.display.title(self.id).unwrap()
    }

    /// What the program has printed so far, on both streams.
    pub fn output(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    pub fn focus(&self) {
        eventually("focus", || self.display.focus(self.id));
    }

    pub fn blur(&self) {
        self.display.focus(x11rb::NONE).unwrap();
    }

    /// Taps a key while the program is stopped, so that it is always shorter than a tick.
    pub fn tap(&self, key: &str) {
        self.within_a_tick(&format!("key --delay 0 {key}"));
    }

    /// Runs xdotool while the program is stopped.
    pub fn within_a_tick(&self, words: &str) {
        assert!(self.process.signal("STOP"));
        self.display.xdotool(words);
        assert!(self.process.signal("CONT"));
    }

    /// The window's pixels, unless it is hidden or partly off the monitor.
    pub fn shot(&self) -> Option<Shot> {
        let server = &self.display.server;
        let size = server.get_geometry(self.id).ok()?.reply().ok()?;
        let image =
            server.get_image(ImageFormat::Z_PIXMAP, self.id, 0, 0, size.width, size.height, !0);
        Some(Shot::from_bgrx(size.width.into(), &image.ok()?.reply().ok()?.data))
    }

    /// Waits for a shot that passes `test`.
    #[track_caller]
    pub fn wait_for(&self, what: &str, mut test: impl FnMut(&Shot) -> bool) -> Shot {
        eventually(what, || self.shot().filter(&mut test))
    }

    /// Does what the close button does, then [`finish`](Self::finish)es.
    pub fn close(self) -> String {
        let display = self.display;
        let request = [display.atom("WM_DELETE_WINDOW"), x11rb::CURRENT_TIME, 0, 0, 0];
        let message = ClientMessageEvent::new(32, self.id, display.atom("WM_PROTOCOLS"), request);
        let sent = display.server.send_event(false, self.id, EventMask::NO_EVENT, message);
        sent.unwrap().check().unwrap();
        self.finish()
    }

    /// Does what Ctrl+C does, then [`finish`](Self::finish)es.
    pub fn interrupt(self) -> String {
        assert!(self.process.signal("INT"));
        self.finish()
    }

    /// Waits until the program has printed `words`.
    #[track_caller]
    pub fn wait_to_print(&self, words: &str) {
        eventually(words, || self.output().contains(words).then_some(()));
    }

    /// Waits for the program to end with status 0, and gives what it printed.
    pub fn finish(mut self) -> String {
        let status = eventually("the program to end", || self.process.0.try_wait().unwrap());
        assert!(status.success(), "{status}");
        self.output()
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("recre8 printed: {}", self.output());
        }
    }
}
