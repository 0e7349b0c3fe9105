import { createHash } from 'node:crypto';
import type { Config } from '@/session/unitRecords';
import { ARTIFACT } from '../api/config';
import { PRODUCT } from '../api/products';
import { ORG_PLAN } from '../api/units';
import { CONFIG, saveConfig } from '../records';
import { ROOT_UNIT, type World } from '../world';
import { daysAgo } from './dates';

const PRODUCTS = [
  'Rooftop solar kit, 3 kW',
  'Solar water heater',
  'Biogas plant for dairies',
  'Energy-saving motor, 5 HP',
];

function deploy({ db }: World, ouid: string, name: string, config: Config, age: number) {
  const ETag = `"${createHash('md5').update(JSON.stringify(config)).digest('hex')}"`;
  const listing = { Key: `${ouid}/${name}.json`, LastModified: daysAgo(age), ETag };
  db.put(ARTIFACT, listing.Key, { listing, config }, [ouid]);
  return listing;
}

/** What is active is deployed too. So are a changed `core`, and one file that is not active yet. */
function seedDeployedConfigs(world: World, ouid: string, home: string): void {
  for (const item of world.db.find(CONFIG, { seenBy: ouid })) {
    const config = item.config ?? {};
    const { Key: key, ETag } = deploy(world, ouid, item.identifier, config, 90);
    saveConfig(world, ouid, { ...item, key, ETag });
    if (item.identifier !== 'core') continue;
    const changed: Config = {
      ...config,
      home,
      roles: [...(config.roles ?? []), { value: 'auditor', name: 'Auditor' }],
      applications: [
        ...(config.applications ?? []),
        { id: 'salespro', name: 'Sales Pro', appPath: 'apps/salespro' },
      ],
      entityRules: {
        ...config.entityRules,
        orgunit: { publishToApiTopic: { actions: ['C', 'D'] } },
      },
    };
    deploy(world, ouid, 'core', changed, 2);
  }
  deploy(world, ouid, 'salespro', { roles: [{ value: 'seller', name: 'Seller' }] }, 2);
}

export function seedAdministration(world: World): void {
  seedDeployedConfigs(world, ROOT_UNIT, 'loanreq-wq-dash');
  seedDeployedConfigs(world, 'system', 'users');

  const plan = {
    plan: 'Platform',
    startDate: daysAgo(380),
    limits: { units: 5_000, users: 25_000, storageGb: 500 },
  };
  world.db.put(ORG_PLAN, ROOT_UNIT, plan, [ROOT_UNIT]);

  for (const [index, productname] of [...PRODUCTS.entries()].reverse()) {
    const id = `EP-${101 + index}`;
    world.db.put(PRODUCT, id, { id, productname });
  }
}
