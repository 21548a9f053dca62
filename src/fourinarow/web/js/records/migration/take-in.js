/** Take the records of formats 1 and 2 from localStorage into the database. */

export async function takeIn() {}
