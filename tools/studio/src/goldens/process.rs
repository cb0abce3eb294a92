//! A process that ends, with all that it has started, when it is dropped.

use std::io;
use std::process::{Child, Command, ExitStatus};

/// On Windows, cargo keeps its children in a job that ends with it. Elsewhere that takes a [`Group`].
pub struct Process {
    child: Child,
    #[cfg(unix)]
    _group: Group,
}

impl Process {
    /// Takes the whole command, so that its copies of any pipes are closed.
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        #[cfg(unix)]
        let _group = Group::around(&mut command)?;
        Ok(Self {
            child: command.spawn()?,
            #[cfg(unix)]
            _group,
        })
    }

    /// How it ended, if it has.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A process group, led by a shell that kills the group once its own input closes. The system closes
/// that however the studio ends, so an endless test doesn't outlive even Ctrl+C or a crash.
#[cfg(unix)]
struct Group(Child);

#[cfg(unix)]
impl Group {
    fn around(command: &mut Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;

        let mut leader = Command::new("/bin/sh");
        leader.args(["-c", "read line; kill -s KILL 0"]).stdin(std::process::Stdio::piped());
        let leader = leader.process_group(0).spawn()?;
        command.process_group(leader.id().cast_signed());
        Ok(Self(leader))
    }
}

#[cfg(unix)]
impl Drop for Group {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.0.wait();
    }
}
