import { t } from '@lingui/core/macro';
import { Stack } from '@mui/material';
import { headingOf, PROJECT, SPRINT } from '@/widgets/tags/tagKinds';
import { TagPicker } from './tags/TagPicker';
import { TicketActions } from './TicketActions';
import { Tickets } from './Tickets';
import { TrackerPage } from './TrackerPage';
import { useTicketFilter } from './useTicketFilter';

export default function TrackerHomePage() {
  const { primaryTag, secondaryTag } = useTicketFilter();
  const picked = [
    primaryTag && headingOf(PROJECT, primaryTag),
    secondaryTag && headingOf(SPRINT, secondaryTag),
  ];
  return (
    <TrackerPage
      section="tracker"
      title={picked.filter(Boolean).join(' · ') || t`Issue tracker`}
      action={<TicketActions />}
    >
      <Stack
        direction="row"
        spacing={{ xs: 1.5, md: 2 }}
        sx={{ '& > *': { flex: 1, minWidth: 0 } }}
      >
        <TagPicker kind={PROJECT} />
        <TagPicker kind={SPRINT} />
      </Stack>
      <Tickets />
    </TrackerPage>
  );
}
