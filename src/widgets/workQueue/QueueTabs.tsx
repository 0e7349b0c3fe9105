import { t } from '@lingui/core/macro';
import { Box, Chip, Stack, Tab, Tabs } from '@mui/material';
import { memo, useCallback, type ReactNode } from 'react';
import { translate, type Translatable } from '@/domain/i18n';
import { formatNumber } from '@/domain/numbers';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { AfterContent } from '@/shared/ui/layout/AfterContent';

const TAB_HEIGHT = 41;

export const MY_TAB = 0;
export const ALL_TAB = 1;

/** The tab index from the URL, or the first tab if that is out of range. */
export function useTab(count: number) {
  const [params, changeParams] = useQueryParams();
  const named = Number(params.get('tab'));
  return {
    tab: Number.isInteger(named) && named >= 0 && named < count ? named : MY_TAB,
    showTab: useCallback(
      (next: number) => changeParams({ tab: String(next), page: null }),
      [changeParams],
    ),
  };
}

interface Props {
  tabs: { label: Translatable; count?: number }[];
  /** The current tab's content. */
  children: ReactNode;
}

type TabBarProps = ReturnType<typeof useTab> & { tabs: { label: string; count?: number }[] };

/** Memoised, since MUI's tabs measure the DOM on every render. */
const TabBar = memo(
  function TabBar({ tabs, tab, showTab }: TabBarProps) {
    return (
      <Tabs
        value={tab}
        onChange={(_, next: number) => showTab(next)}
        aria-label={t`Whose tasks`}
        // A phone has room for two tabs with their counts, or three without.
        sx={
          tabs.length > 2
            ? { '& .MuiChip-root': { display: { xs: 'none', sm: 'inline-flex' } } }
            : undefined
        }
      >
        {tabs.map(({ label, count }, index) => (
          <Tab
            key={index}
            label={label}
            iconPosition="end"
            icon={count ? <Chip component="span" label={formatNumber(count)} /> : undefined}
          />
        ))}
      </Tabs>
    );
  },
  (before, after) =>
    before.tab === after.tab &&
    before.showTab === after.showTab &&
    before.tabs.length === after.tabs.length &&
    before.tabs.every(
      ({ label, count }, index) =>
        label === after.tabs[index]?.label && count === after.tabs[index].count,
    ),
);

export function QueueTabs({ children, ...props }: Props) {
  const tabs = props.tabs.map(({ label, count }) => ({ label: translate(label), count }));
  const { tab, showTab } = useTab(tabs.length);
  return (
    <Stack spacing={2}>
      <Box sx={{ minHeight: TAB_HEIGHT }}>
        <AfterContent>
          <TabBar tabs={tabs} tab={tab} showTab={showTab} />
        </AfterContent>
      </Box>
      <Stack role="tabpanel" aria-label={tabs[tab]?.label} spacing={2}>
        {children}
      </Stack>
    </Stack>
  );
}
