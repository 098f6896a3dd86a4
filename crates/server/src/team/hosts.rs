//! Which URLs may be registered, and so be called by this server.

use url::{Host, Url};

/// Where simulators live. The rest of these domains is web sites, which have other ports.
const GRID_DOMAINS: [&str; 2] = [".secondlife.io", ".lindenlab.com"];
const GRID_PORTS: [(&str, u16); 2] = [("http", 12046), ("https", 12043)];
const LONGEST_URL: usize = 255;

/// Second Life's simulators, and the hosts that the operator added.
pub struct AllowedHosts(pub Vec<Host>);

/// Why a URL is refused. The script's owner may paste this anywhere, so it never repeats the URL.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum UrlError {
    #[error(
        "expected the prim's http or https URL, of at most {LONGEST_URL} characters, after the `?`"
    )]
    Malformed,
    #[error("{0} is not a Second Life simulator. To allow it, start with --allow-host {0}")]
    Host(Host),
}

impl AllowedHosts {
    pub fn check(&self, url: &str) -> Result<Url, UrlError> {
        let url = Url::parse(url).ok().filter(is_plain_http);
        let url = url.ok_or(UrlError::Malformed)?;
        let host = url.host().ok_or(UrlError::Malformed)?.to_owned();
        if self.0.contains(&host) || is_simulator(&url) {
            Ok(url)
        } else {
            Err(UrlError::Host(host))
        }
    }
}

fn is_plain_http(url: &Url) -> bool {
    matches!(url.scheme(), "http" | "https")
        && !url.authority().contains('@')
        && url.as_str().len() <= LONGEST_URL
}

fn is_simulator(url: &Url) -> bool {
    let domain = url.domain().unwrap_or_default();
    GRID_DOMAINS.iter().any(|grid| domain.ends_with(grid))
        && GRID_PORTS.contains(&(url.scheme(), url.port().unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allows(url: &str) -> bool {
        let added = Host::parse("Grid.Example.org").unwrap();
        AllowedHosts(vec![added]).check(url).is_ok()
    }

    #[test]
    fn simulators_and_added_hosts_are_allowed() {
        for url in [
            "http://simhost-0a1b.agni.secondlife.io:12046/cap/1",
            "https://simhost-0a1b.agni.secondlife.io:12043/cap/1",
            "http://SIM10772.agni.lindenlab.com:12046/cap/1",
            "http://grid.example.org:9000/lslhttp/1/",
            "https://grid.example.org/lslhttp/1",
        ] {
            assert!(allows(url), "{url}");
        }
    }

    #[test]
    fn lookalikes_and_everything_else_are_not() {
        for url in [
            "http://127.0.0.1:12046/cap/1",
            "http://[::1]:12046/cap/1",
            "http://sim.agni.secondlife.io:22/cap/1",
            "http://sim.agni.secondlife.io.example.org:12046/cap/1",
            "http://notsecondlife.io:12046/cap/1",
            "http://sim.agni.secondlife.io:12046@example.org/",
            "http://example.org\\@sim.agni.secondlife.io:12046/",
            "http://example.org:12046/#.secondlife.io",
            "http://user@grid.example.org/",
            "http://sub.grid.example.org/",
            "ftp://grid.example.org/",
            "",
        ] {
            assert!(!allows(url), "{url}");
        }
    }
}
