import { msg, t } from '@lingui/core/macro';
import { Chip } from '@mui/material';
import { useMemo, useState } from 'react';
import { formatDateTime, timeOf } from '@/domain/dates';
import { translate } from '@/domain/i18n';
import {
  activateConfig,
  activeVersionOf,
  configNameOf,
  useDeployedConfigs,
  type DeployedConfig,
} from '@/resources/config/configSlice';
import { useUnit } from '@/session/useUnit';
import { useAppDispatch } from '@/shared/store/hooks';
import { ActionButton } from '@/shared/ui/buttons/ActionButton';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { TableSkeleton } from '@/shared/ui/feedback/Skeletons';
import { Section } from '@/shared/ui/layout/Section';
import type { Column } from '@/shared/ui/table/column';
import { DataTable } from '@/shared/ui/table/DataTable';

const STATES = {
  active: { label: msg`Active`, color: 'success' },
  changed: { label: msg`Changed`, color: 'warning' },
  inactive: { label: msg`Not active`, color: 'default' },
} as const;

export function DeployedConfigs() {
  const dispatch = useAppDispatch();
  const { configs } = useUnit();
  const load = useDeployedConfigs();
  const [pickedKey, setPickedKey] = useState<string>();
  const picked = load.data?.find(({ Key }) => Key === pickedKey);
  const ids = useMemo(() => new Set(pickedKey ? [pickedKey] : []), [pickedKey]);

  const columns = useMemo((): Column<DeployedConfig>[] => {
    function stateOf(deployed: DeployedConfig) {
      const active = activeVersionOf(deployed, configs);
      if (!active) return STATES.inactive;
      return active.ETag === deployed.ETag ? STATES.active : STATES.changed;
    }
    return [
      { id: 'name', header: msg`Name`, text: (row) => row.Key, primary: true },
      {
        id: 'uploaded',
        header: msg`Uploaded time`,
        text: (row) => formatDateTime(row.LastModified),
        sortValue: (row) => timeOf(row.LastModified),
        secondary: true,
      },
      {
        id: 'state',
        header: msg`Status`,
        text: (row) => translate(stateOf(row).label),
        render: (row) => <Chip label={translate(stateOf(row).label)} color={stateOf(row).color} />,
        width: 120,
      },
    ];
  }, [configs]);

  async function activate() {
    if (picked) await dispatch(activateConfig(picked));
    setPickedKey(undefined);
  }

  const action = (
    <ActionButton variant="contained" disabled={!picked} onClick={activate}>
      {picked ? t`Activate ${{ name: configNameOf(picked) }}` : t`Activate`}
    </ActionButton>
  );

  return (
    <Section title={t`Deployed configs`} level={2} action={action}>
      <LoadBoundary
        load={load}
        errorTitle={t`Could not load deployed configs`}
        skeleton={<TableSkeleton rows={3} />}
        empty={
          <EmptyState
            title={t`No deployed configs`}
            hint={t`Files appear here once they are deployed to the backend.`}
          />
        }
      >
        {(rows) => (
          <DataTable
            label={t`Deployed configs`}
            rows={rows}
            columns={columns}
            pageSize={15}
            paramPrefix="deployed."
            getRowId={(row) => row.Key}
            onOpen={(row) => setPickedKey(row.Key)}
            // One at a time: the row ticked last.
            checked={{
              ids,
              onChange: (next) => setPickedKey([...next].find((key) => key !== pickedKey)),
            }}
          />
        )}
      </LoadBoundary>
    </Section>
  );
}
