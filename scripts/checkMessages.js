// Fails when a catalogue lacks a message that the source has, or keeps one that it no longer has.
import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';

const config = getConfig();
const [catalog] = await getCatalogs(config);
const inSource = await catalog.collect();

for (const locale of config.locales) {
  const inCatalogue = await catalog.read(locale);
  const report = (problem, these, others) => {
    for (const id of Object.keys(these).filter((one) => !others[one])) {
      console.error(`${locale}.po ${problem} “${these[id].message}”. Run npm run messages.`);
      process.exitCode = 1;
    }
  };
  report('lacks', inSource, inCatalogue);
  report('no longer needs', inCatalogue, inSource);
}
