/** Save and restore a progress file on the account page. */

/** Gives what the page, or the one that follows it, then says. `answer` is for its question. */
export async function restore(device, content, answer) {
  const page = await device.visit("account/");
  const picker = Object.assign(page.find("#progress-file"), { files: [new Blob([content])] });
  let isDone = false;
  picker.onchange().then(() => {
    isDone = true;
  });
  while (!isDone && !page.leftFor && !page.question) await device.settle();
  if (Boolean(answer) !== Boolean(page.question))
    throw new Error(`Asked: ${page.question?.question}`);
  if (answer) await page.answer(answer);
  await device.settle();
  return page.leftFor ? device.page.text("#done") : page.text("#keeping [role=alert]");
}

/** Gives the file's text. */
export async function save(device) {
  const page = await device.visit("account/");
  await page.tap("#save-progress");
  return page.download;
}
