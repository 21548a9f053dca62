/** The Practice tab. @param {HTMLElement} _section @param {any} _theClass @returns {() => void} */
export const openPractice = (_section, _theClass) => () => {};
