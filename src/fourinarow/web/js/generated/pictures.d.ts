/** The module itself is written by web/site.py, from content/pictures.py. */
export const data: Record<string, string>;
