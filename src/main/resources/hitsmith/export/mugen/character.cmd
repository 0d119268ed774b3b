[Defaults]
command.time = 15
command.buffer.time = 1
{{commands}}
[Statedef -1]

[State -1, run]
type = ChangeState
value = 100
trigger1 = command = "FF" && ctrl && statetype = S

[State -1, hop back]
type = ChangeState
value = 105
trigger1 = command = "BB" && ctrl && statetype = S
{{moves}}
