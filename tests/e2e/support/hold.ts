/** Keeps matching requests waiting, and resolves with the function that lets them go. */
export async function hold(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

/** Leaves a page as it is before the app has come. */
export const holdApp = (page) => hold(page, '**/assets/app-*');
