# Splat Fighter settings. Import them in the game, under Options.

version: 1
shadows: off # off, blobs, low, medium or high
resolutionScale: 1 # a number from 0.25 to 1
syncToDisplay: true # true or false
frameCap: 30 # 10 to 360 frames a second, or null for no cap
cullingDistance: 200 # 3 to 1000 metres
splatBudget: 1500000 # 30000 to 10000000 splats
sound: all # all, effects or off
effectsVolume: 100 # a whole number from 0 to 100
musicVolume: 40 # a whole number from 0 to 100
reducedMotion: true # true, false, or null to follow the computer
shake: true # true or false
cutscenes: true # true or false
damageNumbers: true # true or false
bindings:
  solo:
    up: [KeyW, ArrowUp]
    down: [KeyS, ArrowDown]
    left: [KeyA, ArrowLeft]
    right: [KeyD, ArrowRight]
    one: [KeyZ]
    two: [KeyI]
    three: [KeyJ]
    four: [KeyK]
    oneTwo: [KeyO]
    threeFour: [KeyL]
    oneThree: [KeyP]
    twoFour: [Semicolon]
    reset: [KeyR, Backspace]
  first:
    up: [KeyW]
    down: [KeyS]
    left: [KeyA]
    right: [KeyD]
    one: [KeyR]
    two: [KeyT]
    three: [KeyF]
    four: [KeyG]
    oneTwo: [KeyY]
    threeFour: [KeyH]
    oneThree: [KeyV]
    twoFour: [KeyB]
  second:
    up: [ArrowUp]
    down: [ArrowDown]
    left: [ArrowLeft]
    right: [ArrowRight]
    one: [KeyI, Numpad4]
    two: [KeyO, Numpad5]
    three: [KeyK, Numpad1]
    four: [KeyL, Numpad2]
    oneTwo: [KeyP, Numpad6]
    threeFour: [Semicolon, Numpad3]
    oneThree: [Comma, Numpad7]
    twoFour: [Period, Numpad8]
