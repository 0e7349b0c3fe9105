import type { UnitType } from '@/domain/policies';
import { standardConfigs } from '../standardConfigs';
import { saveConfig, saveUnit, UNIT } from '../records';
import type { World } from '../world';
import { daysAgo } from './dates';

/** Id, name, type, parent and description. Parents come before their children. */
const UNITS: [string, string, UnitType | undefined, string, string][] = [
  ['system', 'System', 'SYSTEM', '', 'Accounts and configuration for the whole platform'],
  ['ibc', 'BizSetu Head Office', 'ROOT', 'system', 'Runs the platform and curates its content'],
  ['deccan-partners', 'Deccan Partners', 'cp', 'ibc', 'Loan and funding advisers in Karnataka'],
  ['konkan-advisors', 'Konkan Advisors', 'cp', 'ibc', 'Small-business advisers on the west coast'],
  ['launchpad-hub', 'Launchpad Hub', 'inc', 'ibc', 'An incubator for first-time founders'],
  ['indus-angels', 'Indus Angels', 'inv', 'deccan-partners', 'Early investors in food and crafts'],
  ['asha-foods', 'Asha Foods', 'biz', 'deccan-partners', 'Millet snacks and ready mixes'],
  ['kaveri-looms', 'Kaveri Looms', 'biz', 'deccan-partners', 'Handwoven cotton and silk sarees'],
  ['tunga-dairy', 'Tunga Dairy', 'biz', 'deccan-partners', 'Paneer, curd and ghee'],
  ['hampi-solar', 'Hampi Solar', 'biz', 'deccan-partners', 'Rooftop solar for shops and farms'],
  ['nandi-prints', 'Nandi Prints', 'biz', 'deccan-partners', 'Printed cartons and labels'],
  ['sharavati-clinic', 'Sharavati Clinic', 'biz', 'deccan-partners', 'A diagnostic laboratory'],
  ['malabar-tools', 'Malabar Tools', 'biz', 'konkan-advisors', 'Hand tools for plantations'],
  ['kolar-silks', 'Kolar Silks', 'biz', 'ibc', 'Raw silk, reeled and twisted'],
  [
    'western-ghats-fund',
    'Western Ghats Fund',
    'inv',
    'konkan-advisors',
    'Invests in farm businesses',
  ],
  [
    'asha-foods-hubballi',
    'Asha Foods Hubballi',
    undefined,
    'asha-foods',
    'The depot for north Karnataka',
  ],
  ['zuari-cashews', 'Zuari Cashews', 'biz', 'konkan-advisors', 'Roasted and packed cashews'],
];

export function seedUnits(world: World): void {
  for (const [index, [identifier, name, type, parent, description]] of UNITS.entries()) {
    const created = { createdBy: 'system@example.com', createdDate: daysAgo(400 - index * 20) };
    saveUnit(world, {
      identifier,
      name,
      type,
      description,
      entityType: 'orgunit',
      emailId: `${identifier}@example.com`,
      mobile: String(9_000_000_100 + index),
      ouidChain: [...(world.db.get(UNIT, parent)?.ouidChain ?? []), identifier],
      ...created,
      lastModifiedDate: created.createdDate,
    });
    for (const item of standardConfigs()) saveConfig(world, identifier, { ...item, ...created });
  }
}
