import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Box, Button, Stack } from '@mui/material';
import { Link } from 'react-router-dom';
import type { WorkItem } from '@/resources/work/workItem';
import { useUnit } from '@/session/useUnit';
import { IconBadge } from '@/shared/ui/display/IconBadge';
import { CardTitle, LinkCard } from '@/shared/ui/display/LinkCard';
import { ticketsLink, type TagKind } from '@/widgets/tags/tagKinds';
import { TicketProgress } from './TicketProgress';

interface Props {
  kind: TagKind;
  name: string;
  /** All of the unit's tickets. Undefined while they load. */
  tickets?: WorkItem[];
}

export function TagCard({ kind, name, tickets }: Props) {
  const { paths } = useUnit();
  return (
    <LinkCard
      role="listitem"
      sx={{ p: 2.5, gap: 2, flexDirection: 'column', justifyContent: 'space-between' }}
    >
      <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
        <IconBadge icon={kind.icon} />
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <CardTitle to={ticketsLink(paths, kind, name)}>{name}</CardTitle>
        </Box>
        <Button
          component={Link}
          to={paths[kind.detailPath](name)}
          size="small"
          aria-label={t`Details of ${name}`}
        >
          <Trans>Details</Trans>
        </Button>
      </Stack>
      <TicketProgress
        name={name}
        tickets={tickets?.filter((ticket) => ticket[kind.type] === name)}
      />
    </LinkCard>
  );
}
