// Hears of alerts and errors from inside the page, which is the one way that works in every engine.
import { paintSparingly } from "../web/thrift.js";

function watch() {
  window.complaints = [];
  const complain = (...words) => window.complaints.push(words.join(" "));
  console.error = complain;
  window.alert = (text) => complain("alert:", text);
  addEventListener("error", ({ message, target }) => complain(message ?? `${target.outerHTML} failed`), true);
  addEventListener("unhandledrejection", ({ reason }) => complain(reason));
}

// For a host's `alter`: runs `watch` before the page's own scripts. No scenario looks at pixels.
export function watchPage(name, file) {
  if (name === "index.html") file.body = String(file.body).replace("<title>", `<script>(${watch})(); (${paintSparingly})()</script><title>`);
}

export async function collectComplaints(driver) {
  driver.complaints.push(...(await driver.evaluate(() => window.complaints?.splice(0) ?? [])));
}
