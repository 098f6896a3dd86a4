//! Which island a report is for, by the headers that a grid adds.

use crate::support::{Reply, Server};

/// `place` is a region's name and corner.
fn report(server: &Server, object: u32, place: &str, shard: &str, body: &str) {
    let key = format!("{object:08}-2eb4-622b-30e8-eef4377bb7a6");
    let request =
        server.post("notify").body(body.to_owned()).header("X-SecondLife-Object-Key", key);
    let request = request.header("X-SecondLife-Region", place).header("X-SecondLife-Shard", shard);
    Reply::to(request.header("X-SecondLife-Local-Position", "(10.2, 20.0, 30.0)"))
        .assert_says(200, "OK");
}

fn names(server: &Server) -> Vec<String> {
    server.snapshot().islands.into_iter().map(|entry| entry.island).collect()
}

#[test]
fn a_renamed_sensor_stays_one_island_across_a_restart() {
    let mut server = Server::start(&[]);
    let place = "Lbsa Plaza (2560000, 2560000)";
    report(&server, 1, place, "Production", "NOTIFY~Lbsa Plaza~20~0");
    server.restart(&[]);
    report(&server, 1, place, "Production", "NOTIFY~The Plaza~20~0");
    assert_eq!((names(&server), server.metric("residents")), (vec!["The Plaza".into()], 20));
}

#[test]
fn namesakes_at_two_corners_stay_two_islands_across_a_restart() {
    let mut server = Server::start(&[]);
    report(&server, 1, "Welcome (256, 256)", "Production", "NOTIFY~Welcome~8~0");
    report(&server, 2, "Welcome (512, 256)", "Production", "NOTIFY~Welcome~0~0");
    server.restart(&[]);
    report(&server, 2, "Welcome (512, 256)", "Production", "NOTIFY~Welcome~1~0");
    assert_eq!((names(&server).len(), server.metric("residents")), (2, 9));
}

#[test]
fn a_teleport_goes_to_the_sensor_and_never_to_another_grid() {
    let server = Server::start(&[]);
    report(&server, 1, "Hippo Island (256, 256)", "Production", "NOTIFY~HI~5~0~scope=region");
    report(&server, 2, "Lbsa Plaza (512, 256)", "OpenSim", "NOTIFY~Lbsa Plaza~4~0");
    let page = server.get("/plain").body;
    assert!(page.contains("/Hippo%20Island/10/20/30"), "{page}");
    assert!(page.contains("Lbsa Plaza") && !page.contains("Lbsa%20Plaza/"), "{page}");
}
