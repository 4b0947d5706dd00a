export const SETUP = {
  title: 'New online game',
  part: 'Your part',
  parts: { play: 'I play', crew: 'I am crew', organise: 'I organise' },
  partHelp: {
    crew: 'Someone else leads your side, and you may stop one move each turn. You get the links for the lead and for more crew.',
    organise: 'You do not play, and get a link for every seat. Good for a teacher.',
  },
  needsOwnCrew: 'To be in the crew, give your side a crew of people.',
  opponents: { link: 'A friend', lobby: 'Anyone', bot: 'A bot' },
  opponentHelp: {
    link: 'You get a link and a QR code to pass on.',
    lobby: 'The game waits in the lobby for players of the ranks that you choose.',
  },
  bot: 'Which bot',
  person: 'A person',
  post: 'Post in the lobby',
  minRank: 'Weakest rank',
  maxRank: 'Strongest rank',
  color: { play: 'Your stones', crew: 'Your side' },
  colorIfEven: 'Your stones, if the ranks are level',
  switches: {
    rated: { label: 'Rated', help: 'The result moves your rank. No hints and no undo.' },
    handicapByRank: {
      label: 'Handicap by rank',
      help: 'The weaker player takes Black, with a fair head start. Switch off to set it yourself.',
    },
    chat: { label: 'Chat', help: 'The players can write to each other.' },
  },
  create: 'Make the game',
};
