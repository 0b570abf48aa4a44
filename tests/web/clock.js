// The game's clock, in a test's hands.

// An init script: the game's clock stands still, however slow the machine, until `skip` moves it.
export function stoppedClock() {
  window.clockMillis = 1000;
  performance.now = () => window.clockMillis;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.clockMillis });
}

export async function skip(player, seconds) {
  await player.page.evaluate((millis) => (window.clockMillis += millis), seconds * 1000);
  await player.frame();
}
