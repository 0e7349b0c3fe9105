import { randomUUID } from 'node:crypto';
import { DOCUMENT } from '../api/documents';
import { storeFile } from '../files/fileStore';
import type { World } from '../world';
import { samplePdf } from './samplePdf';
import { createdIn, entriesByUnit, type StaffedUnit } from './work';

const TITLES: Partial<Record<StaffedUnit, string[]>> = {
  'asha-foods': ['Wholesale price list', 'Kitchen cleaning routine', 'Retailer agreement'],
  'kaveri-looms': ['Saree care leaflet'],
  'deccan-partners': ['Loan document checklist', 'Field visit form'],
  ibc: ['Partner handbook'],
  system: ['Support rota'],
  'indus-angels': ['Diligence checklist'],
  'launchpad-hub': ['Cohort calendar'],
  'malabar-tools': ['Tool catalogue'],
};

export function seedDocuments(world: World): void {
  for (const [ouid, titles] of entriesByUnit(TITLES)) {
    for (const [index, title] of titles.entries()) {
      const name = `${title.toLowerCase().replaceAll(' ', '-')}.pdf`;
      const pdf = samplePdf(title, ['This is a sample file from a fictional organisation.']);
      const { key } = storeFile(world, ouid, { name, contentType: 'application/pdf' }, pdf);
      const { createdBy: uploadedBy, createdDate: uploadedDate } = createdIn(ouid, 3 + index * 11);
      const document = {
        identifier: randomUUID(),
        name,
        title,
        key,
        type: '',
        uploadedBy,
        uploadedDate,
      };
      world.db.put(DOCUMENT, document.identifier, document, [ouid]);
    }
  }
}
