// alarms(scope, at)
// The alarms that had not stopped by a time.
COLLECT {
  MATCH (alarm:Alarm) USING INDEX SEEK alarm:Alarm(kgsim_scope, until)
  WHERE alarm.kgsim_scope = @scope AND alarm.until > @at
  RETURN alarm {.id, .place, .at, .until, .everywhere, .lockdown}
}
