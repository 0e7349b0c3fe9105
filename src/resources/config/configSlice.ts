import { msg, t } from '@lingui/core/macro';
import { createSlice } from '@reduxjs/toolkit';
import { enterUnit, selectActiveUnit } from '@/session/activeUnitSlice';
import { selectSession } from '@/session/sessionSlice';
import type { ConfigItem } from '@/session/unitRecords';
import { apiPath } from '@/shared/http/address';
import type { Stored } from '@/shared/http/envelope';
import { sleep } from '@/shared/http/sleep';
import { createRecordsAdapter, SETTLE_MS, type Records } from '@/shared/store/records';
import { slices, type AppThunk } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { useList } from '@/shared/store/useRecords';

/** An uploaded configuration file, as S3 lists it. Active configurations are kept on the unit. */
export type DeployedConfig = Stored<{ LastModified: string; ETag: string }, 'Key'>;

declare module '@/shared/store/rootReducer' {
  interface Slices {
    deployedConfig: Records<DeployedConfig>;
  }
}

/** `ibc/core.json` becomes the configuration `core`. */
export const configNameOf = ({ Key }: DeployedConfig): string => Key.replace(/^.*\/|\.json$/g, '');

export const activeVersionOf = (deployed: DeployedConfig, active: ConfigItem[]) =>
  active.find(
    ({ key, identifier }) => key === deployed.Key || identifier === configNameOf(deployed),
  );

const deployedConfigs = createRecordsAdapter<DeployedConfig>({
  name: 'deployedConfig',
  selectId: (deployed) => deployed.Key,
});

const fetchDeployed = createRead('config/fetchDeployed', (_: void, { api }) =>
  api.list<DeployedConfig>('/config', { query: { deployArtifact: true }, idKey: 'Key' }),
);

interface Activation {
  deployed: DeployedConfig;
  active?: ConfigItem;
}

const saveConfig = createWrite(
  'config/save',
  {
    done: ({ active }: Activation) =>
      active ? t`Config updated successfully` : t`Config activated successfully`,
    failed: msg`Activating the config failed`,
  },
  async ({ deployed, active }: Activation, { api, state }) => {
    const [username, now] = [selectSession(state).user?.username, new Date().toISOString()];
    const item: ConfigItem = {
      identifier: configNameOf(deployed),
      createdBy: username,
      createdDate: now,
      ...active,
      key: deployed.Key,
      ETag: deployed.ETag,
      modifiedBy: username,
      lastModifiedDate: now,
    };
    const query = active ? { updateArtifact: true } : { createArtifact: true };
    await api.put(apiPath`/config/${item.identifier}`, item, { query });
  },
);

/** Activates a deployed file and reads the unit again, so that it takes effect at once. */
export const activateConfig =
  (deployed: DeployedConfig): AppThunk<Promise<void>> =>
  async (dispatch, getState) => {
    const activeNow = () => activeVersionOf(deployed, selectActiveUnit(getState())?.configs ?? []);
    const { epoch, ouid } = getState().scope;
    const readUnitAgain = () =>
      ouid && getState().scope.epoch === epoch && dispatch(enterUnit(ouid));

    // Whether this creates or updates depends on what is active now, not when the page opened.
    await readUnitAgain();
    await dispatch(saveConfig({ deployed, active: activeNow() })).unwrap();
    await readUnitAgain();
    if (activeNow()?.ETag === deployed.ETag) return;
    // The backend answered with the old record.
    await sleep(SETTLE_MS);
    await readUnitAgain();
  };

createSlice({
  name: 'deployedConfig',
  initialState: deployedConfigs.initialState,
  reducers: {},
  extraReducers: (builder) => deployedConfigs.addCases(builder, fetchDeployed),
}).injectInto(slices);

export const useDeployedConfigs = () => useList(deployedConfigs, fetchDeployed, undefined);
