/** Written at the top of the service worker by web/service_worker.py. */
declare const RELEASE: { id: string; files: string[]; pages: string[]; languages: Language[] };
type Language = { code: string; folder: string; words: string[] };
