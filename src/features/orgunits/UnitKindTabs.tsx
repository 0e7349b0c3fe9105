import { t } from '@lingui/core/macro';
import { Stack, Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { translate } from '@/domain/i18n';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import type { UnitKind } from './unitKinds';

interface Props {
  kinds: UnitKind[];
  current: UnitKind;
  children: ReactNode;
}

export function UnitKindTabs({ kinds, current, children }: Props) {
  const [, changeParams] = useQueryParams();
  if (kinds.length === 1) return <Stack spacing={2}>{children}</Stack>;
  return (
    <Stack spacing={2}>
      <Tabs
        aria-label={t`Kind of unit`}
        variant="scrollable"
        scrollButtons={false}
        value={current.param}
        onChange={(_, type: string) => changeParams({ type, page: null })}
      >
        {kinds.map(({ param, label }) => (
          <Tab key={param} value={param} label={translate(label)} />
        ))}
      </Tabs>
      <Stack role="tabpanel" aria-label={translate(current.label)} spacing={2}>
        {children}
      </Stack>
    </Stack>
  );
}
