title: Radio Days
drawings: [radio, studio-microphone, musical-notes, headphone, detective, trumpet]
pictures: [
  detective, microphone: studio-microphone, music: musical-notes, speaker: speaker-high-volume
]
words: [
  airwaves, announcer, antenna, audience, ballad, ball game, big band, broadcast, bulletin,
  call letters, channel, cliffhanger, comedy, commercial, console, crackle, crooner, crystal set,
  detective, dial, disc jockey, drama, earphones, episode, fireside chat, forecast, frequency,
  headline, hit parade, host, hum, interview, jazz, jingle, listener, live, Marconi, melody,
  microphone, music, mystery, network, news, on the air, orchestra, parlor, program, quiz, receiver,
  record, request, script, serial, shortwave, signal, sign off, soap opera, song, sound effects,
  speaker, sponsor, static, station, studio, swing, theme, tower, transmitter, tube, tune in,
  variety, voice, volume, western
]
