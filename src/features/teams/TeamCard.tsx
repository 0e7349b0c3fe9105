import { t } from '@lingui/core/macro';
import EditOutlined from '@mui/icons-material/EditOutlined';
import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import InfoOutlined from '@mui/icons-material/InfoOutlined';
import { Box, Chip, IconButton, Stack, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatPhone } from '@/domain/phone';
import { teamName, type Team } from '@/resources/team/team';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { IconBadge } from '@/shared/ui/display/IconBadge';
import { CardTitle, LinkCard } from '@/shared/ui/display/LinkCard';

export function TeamCard({ team }: { team: Team }) {
  const { paths } = useUnit();
  const can = useCan();
  const { identifier, description, emailId, mobile, markedForDeletion } = team;
  const name = teamName(team);

  return (
    <LinkCard role="listitem" sx={{ p: 2.5, flexDirection: 'column', gap: 1.5 }}>
      <Stack direction="row" sx={{ alignItems: 'center' }}>
        <IconBadge icon={GroupsOutlined} />
        <Box sx={{ flex: 1, minWidth: 0, mx: 1.5 }}>
          <CardTitle to={paths.teamBoard(identifier)}>{name}</CardTitle>
        </Box>
        <IconButton
          component={Link}
          to={paths.team(identifier)}
          size="small"
          title={t`Details`}
          aria-label={t`Details of ${name}`}
        >
          <InfoOutlined fontSize="small" />
        </IconButton>
        {can('EditTeam') && (
          <IconButton
            component={Link}
            to={paths.editTeam(identifier)}
            size="small"
            title={t`Edit`}
            aria-label={t`Edit ${name}`}
          >
            <EditOutlined fontSize="small" />
          </IconButton>
        )}
      </Stack>
      {markedForDeletion && (
        <Chip label={t`Requested for deletion`} color="error" sx={{ alignSelf: 'flex-start' }} />
      )}
      <Typography sx={{ flex: 1 }}>{description}</Typography>
      <Typography variant="body2" color="textSecondary" sx={{ whiteSpace: 'pre-line' }}>
        {[emailId, formatPhone(mobile)].filter(Boolean).join('\n') || t`No contact details`}
      </Typography>
    </LinkCard>
  );
}
