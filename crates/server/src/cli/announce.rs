//! What the server says when it starts.

use std::io::{IsTerminal, Write, stdout};
use std::net::{Ipv4Addr, SocketAddr};

use url::Url;

use crate::team::database::Folder;
use crate::team::key::{Key, KeySource};

/// Output that is not a terminal is probably a log, so it gets the key on the first start only.
pub fn print(mut listening: SocketAddr, public: Option<&Url>, key: &Key, folder: &Folder) {
    if listening.ip().is_unspecified() {
        listening.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let (key, about_key) = if folder.is_new() || stdout().is_terminal() {
        (key.reveal(), "Keep that private: it holds your key.".into())
    } else {
        ("KEY", format!("KEY stands for your key, which is in {}.", KeySource::of(folder)))
    };
    let port = listening.port();
    let steps = match public.map(|url| url.as_str().trim_end_matches('/')) {
        Some(public) => format!(
            "Its public page is {public}/

Put this line in sensor.lsl, and the script in one prim per region.

    string SERVER = \"{public}/in/{key}\";

{about_key}"
        ),
        None => format!(
            "On this machine, reports go to http://{listening}/in/{key}
{about_key}

The grid cannot reach a loopback address. To get reports from it:
  1. Give port {port} a public address, with a reverse proxy, a tunnel, or --listen 0.0.0.0:{port}.
  2. Start again with --public-url and that address.
  3. Put the line that it then prints in sensor.lsl, and the script in one prim per region."
        ),
    };
    // The server is of use even if nobody reads this.
    writeln!(stdout(), "Islewatch is running at http://{listening}/\n{steps}").ok();
}
