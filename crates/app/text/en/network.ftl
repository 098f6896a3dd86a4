## The Network view and its controls.

network-title = How a count reaches a mentor
network-behind-the-board = A simulation of the system behind this board, message by message.
network-beside-the-board = A simulation of the system, message by message. It does not touch your board or its history.
network-no-layout = Waiting for the layout…
network-play = Play
network-pause = Pause
network-step = Step
network-step-hint = Run to the next message
network-timer = Simulated time since the start
network-elapsed-days = { $days }d { $time }
network-transport = Network
network-mail = Mail
network-http = HTTP
network-speed = Speed
network-speed-times = { $speed }×
network-seed = Seed
network-copy-link = Copy link
network-copied = Copied
network-copy-by-hand = Copy this link

## Scenarios. The tests read the numbers in each sentence, and hold the run to them.

network-scenario = Scenario
network-needs-mail = This happens only by mail, so choosing it sets the network to Mail.
network-needs-http = This happens only by HTTP, so choosing it sets the network to HTTP.
network-ordinary = Ordinary day
network-ordinary-story = Follow a count from its sensor to a mentor’s screen, and select any message to read its exact text.
network-offline = Collector offline
network-offline-mail-story = For 15 minutes the inbox fills and bounces mail, while the relays repeat their cache. Only after 10 unchanged minutes can the board tell that it is not live.
network-offline-http-story = The server is down for 15 minutes, and the board is not live within 30 s. The sensors back off, so they take up to 6 minutes more to return.
network-reset = Collector reset
network-reset-story = The collector forgets every count, and has them all back within 4 minutes as the sensors report.
network-rush = Rush of newcomers
network-rush-story = Newcomers pour in for 10 minutes. The displayed line trails the true one, and further by mail than by HTTP.
network-dead-sensor = Dead sensor
network-dead-sensor-story = The busiest island’s sensor stops for 25 minutes. Its last count stands until it is 10 minutes old, and then the island has no report until the repair.
network-upgrade = Rolling upgrade
network-upgrade-story = Old sensors (the squares) are replaced over 20 minutes. Residents are counted throughout, and the first chart shows mentors being counted on more and more islands.
network-split = Split collector
network-split-story = Up to 3 collectors share out the groups, and the relays join their answers into one dump of every island.
network-grid-roll = Grid roll
network-grid-roll-story = Every region restarts, and its object registers again. That fills the server, but those refused wait, so the peak is under 50 requests in 10 s.
network-hasty-roll = Grid roll, no backoff
network-hasty-roll-story = The same roll, but refused objects retry at once. The peak of requests is over 2 times as high, and the grid throttles them.

## The diagram.

network-sensors = Sensors
network-sensors-mail-about = Each counts the avatars on its island, and mails a report every 3 to 4 minutes.
network-sensors-http-about = Each counts the avatars on its island every 10 s, and reports when the count changes.
network-sensors-working = { $new } new · { $old } old
network-sensors-dead = { $island } is dead
network-key-occupied = occupied
network-key-sent = sent
network-inbox = Inbox
network-inbox-about = Holds { $size } mails, even while the collector is down. The rest bounce.
network-inbox-figure = { $bounced ->
    [0] { $waiting } waiting
   *[other] { $waiting } waiting · { $bounced } bounced
}
network-other-groups = Rest
network-collector = Collector
network-collector-about = Checks for mail, faster while it is coming, and keeps the latest counts.
network-collector-checks = Every { $seconds } s
network-collector-islands = { $count ->
    [one] island
   *[other] islands
}
network-stage-offline = Offline
network-mail-scripts = Mail scripts
network-mail-scripts-about = Each sleeps 20 s after sending. They take turns, so the collector never waits.
network-mail-scripts-busy = { $busy } of { $total } busy
network-relays = Relays
network-relays-about = Serve the last dump they got, however old it grows. The board reads Relay 1.
network-relays-age = Cache { $age } old
network-no-cache = No cache
network-old-version = old
network-huds = HUDs
network-huds-about = What mentors wear. Each shows the total of residents that its relay last gave it.
network-true-total = True total: { $residents }
network-objects = Their scripts
network-objects-about = A restart takes an object’s URL away. It gets another and registers it, waiting twice as long after each failure.
network-objects-figure = { $registered } registered · { $retrying } to retry
network-region-down = Region down
network-getting-url = Getting a URL
network-registering = Registering
network-operational = Operational
network-server = Server
network-server-about = Keeps each island’s latest count. With { $backlog } of work waiting, it refuses more.
network-server-load = { $percent } % full · { $refused } refused
network-dashboard = Dashboard
network-dashboard-about = Asks the server itself, so it knows within seconds when the server is down.
network-unknown-total = ?
network-wire-reports = NOTIFY
network-wire-dumps = dump
network-wire-readings = cache
network-wire-queries = QUERY ALL, every 30 s
network-wire-requests = POST
network-wire-responses = 200 OK, or come back later

## Charts.

network-chart-residents = Residents, true and displayed
network-line-true = True
network-line-displayed = Displayed
network-chart-registrations = Registrations
network-line-registered = Objects registered
network-line-requests = Requests in 10 s
network-chart-islands = Islands
network-line-reporting = With residents counted
network-line-mentors = With mentors counted
network-column-line = Line
network-column-now = Now
network-column-lowest = Lowest
network-column-peak = Peak
network-no-report = no report

## Messages.

network-messages = Messages
network-messages-held = held still while you choose
network-messages-none = None so far.
network-kind = Kind of message
network-kind-all = All
network-kind-report = Report
network-kind-query = Query
network-kind-dump = Dump
network-kind-reading = Cache
network-kind-registration = Registration
network-kind-notice = Notice
network-kind-refusal = Refusal
network-route = { $from } → { $to }
network-route-refused = { $from } refuses { $to }
network-node-region = Region
network-node-inbox = Inbox { $number }
network-node-collector = Collector { $number }
network-node-script = Script { $number }
network-node-relay = Relay { $number }
network-node-hud = HUD { $number }
network-node-owner = Its owner
network-message-title = { $kind }: { $route }
network-message-details = { $length ->
    [one] Sent at { $time } · { $length } character · simulated
   *[other] Sent at { $time } · { $length } characters · simulated
}
network-read-dump = Read its dump
network-dump-title = What the collector holds
network-dump-details = { $length ->
    [one] At { $time } · { $length } character · simulated
   *[other] At { $time } · { $length } characters · simulated
}
network-close = Close
