version: 1
params:
  guest: Ada
  nights: null
  pin:
    secret: true
steps:
  - do: goto
    value: https://inn.example/guests?q=${guest}
  - do: handoff
    value: Sign in
  - do: click
    role: button
    target: Extend
    within:
      - ${guest}
      - Open
    column: Guest
    under: Stays
    nth: 1
    of: 2
    caused:
      change: true
    hints: {by: "text", row: "tr", frame: "iframe"}
  - do: tab
    value: "2"
  - do: type
    role: textbox
    target: PIN
    value: ${pin}
    hints: {id: "pin", name: "pin", testid: "pin"}
  - do: drag
    role: text
    target: ${nights} nights
    to:
      role: button
      target: Save
    caused:
      sent: POST /stays/${*} 302
      url: /stays
      shows: Extended for ${guest}
      notice: Saved
      download: true
      refusal: true
  - do: expect
    css: tr
    count: 2
    no_errors: true
  - do: extract
    index: 0
    kind: tables
