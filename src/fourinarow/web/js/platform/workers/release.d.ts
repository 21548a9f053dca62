/** Written at the top of the service worker by web/site.py. */
declare const RELEASE: { id: string; files: string[] };
