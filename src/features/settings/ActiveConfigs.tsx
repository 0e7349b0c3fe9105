import { msg, t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { formatDate, timeOf } from '@/domain/dates';
import type { Translatable } from '@/domain/i18n';
import { usePersonName } from '@/resources/orguser/usePersonName';
import type { ConfigItem } from '@/session/unitRecords';
import { useUnit } from '@/session/useUnit';
import { useSelection } from '@/shared/paths/useSelection';
import { JsonView } from '@/shared/ui/display/JsonView';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { DetailDrawer } from '@/shared/ui/layout/DetailDrawer';
import { Section } from '@/shared/ui/layout/Section';
import type { Column } from '@/shared/ui/table/column';
import { DataTable } from '@/shared/ui/table/DataTable';

const dateColumn = (
  id: 'createdDate' | 'lastModifiedDate',
  header: Translatable,
): Column<ConfigItem> => ({
  id,
  header,
  text: (row) => formatDate(row[id]),
  sortValue: (row) => timeOf(row[id]),
  secondary: id === 'createdDate',
});

export function ActiveConfigs() {
  const { configs } = useUnit();
  const nameOf = usePersonName();
  const selection = useSelection();
  const selected = configs.find(({ identifier }) => identifier === selection.id);

  const columns = useMemo(
    (): Column<ConfigItem>[] => [
      { id: 'name', header: msg`Name`, text: (row) => row.identifier, primary: true },
      {
        id: 'createdBy',
        header: msg`Created by`,
        text: (row) => nameOf(row.createdBy),
        secondary: true,
      },
      dateColumn('createdDate', msg`Created date`),
      {
        id: 'modifiedBy',
        header: msg`Modified by`,
        text: (row) => nameOf(row.modifiedBy),
        secondary: true,
      },
      dateColumn('lastModifiedDate', msg`Modified date`),
    ],
    [nameOf],
  );

  return (
    <Section title={t`Active configs`} level={2}>
      {configs.length === 0 ? (
        <EmptyState
          title={t`No active configs`}
          hint={t`Pick a deployed one above, and activate it.`}
        />
      ) : (
        <DataTable
          label={t`Active configs`}
          rows={configs}
          columns={columns}
          pageSize={15}
          getRowId={(row) => row.identifier}
          onOpen={(row) => selection.open(row.identifier)}
        />
      )}
      {selected && (
        <DetailDrawer title={selected.identifier} onClose={selection.close}>
          <JsonView value={selected.config ?? {}} />
        </DetailDrawer>
      )}
    </Section>
  );
}
