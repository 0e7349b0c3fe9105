import type { DeployedConfig } from '@/resources/config/configSlice';
import type { Config } from '@/session/unitRecords';
import { CONFIG, saveConfig } from '../records';
import { kind } from '../storage/database';
import { pageOf, recordOf, requiredField, unitOf, type Call } from './call';
import type { Endpoint } from './endpoint';
import { badRequest } from './refusal';

/** An uploaded configuration file. Listing shows only what S3 would: never the content. */
export const ARTIFACT = kind<{ listing: DeployedConfig; config: Config }>('configArtifact');

function listConfigs(call: Call) {
  if (call.query.deployArtifact !== 'true') return pageOf(call, CONFIG);
  unitOf(call, 'admin');
  const page = pageOf(call, ARTIFACT);
  return { ...page, items: page.items.map(({ listing }) => listing) };
}

/** The body names a deployed file by its `key`, and the content comes from that file. */
function activate(call: Call) {
  const ouid = unitOf(call, 'admin').identifier;
  const isActive = call.db.get(CONFIG, `${ouid}/${call.id}`) !== undefined;
  const flag = isActive ? 'updateArtifact' : 'createArtifact';
  if (call.query[flag] !== 'true') throw badRequest(`This config needs ${flag}=true.`);
  const { config } = recordOf(call, ARTIFACT, requiredField(call.body, 'key'));
  return saveConfig(call, ouid, { ...call.body, identifier: call.id, config });
}

export const configEndpoints: Endpoint[] = [
  { call: 'GET /config', query: ['deployArtifact'], answer: listConfigs },
  { call: 'PUT /config/:id', query: ['createArtifact', 'updateArtifact'], answer: activate },
];
