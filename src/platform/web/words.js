// The page's own messages. The build puts WORDS, from the catalogue, in front of this.
/* global WORDS */
/* exported say */
"use strict";

/**
 * @param {string} key
 * @param {Record<string, unknown>} values For its placeholders.
 */
function say(key, values = {}) {
  return WORDS[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
