//! What the server says when it starts.

use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr};

use url::Url;

use crate::team::key::Key;

pub fn print(mut listening: SocketAddr, public: Option<&Url>, key: &Key) {
    if listening.ip().is_unspecified() {
        listening.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let (port, key) = (listening.port(), key.reveal());
    let steps = match public.map(|url| url.as_str().trim_end_matches('/')) {
        Some(public) => format!(
            "Its public page is {public}/

Put this line in sensor.lsl, and the script in one prim per region. Keep it private: it holds your key.

    string SERVER = \"{public}/in/{key}\";"
        ),
        None => format!(
            "On this machine, reports go to http://{listening}/in/{key}
Keep that private: it holds your key.

The grid cannot reach a loopback address. To get reports from it:
  1. Give port {port} a public address, with a reverse proxy, a tunnel, or --listen 0.0.0.0:{port}.
  2. Start again with --public-url and that address.
  3. Put the line that it then prints in sensor.lsl, and the script in one prim per region."
        ),
    };
    // The server is of use even if nobody reads this.
    writeln!(std::io::stdout(), "Islewatch is running at http://{listening}/\n{steps}").ok();
}
