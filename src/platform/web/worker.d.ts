// What the build puts in front of worker.js.
declare const RELEASE: string;
declare const FILES: string[];
declare const LANGUAGE_FILES: string[];
