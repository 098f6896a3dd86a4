## Words that several views share.

duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
duration-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}

residents = { $count ->
    [one] { $count } resident
   *[other] { $count } residents
}
