import EditOutlined from '@mui/icons-material/EditOutlined';
import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import InfoOutlined from '@mui/icons-material/InfoOutlined';
import { Chip, IconButton, Link as TextLink, Paper, Stack, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatPhone } from '@/domain/phone';
import { teamName, type Team } from '@/resources/team/team';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { IconBadge } from '@/shared/ui/IconBadge';

export function TeamCard({ team }: { team: Team }) {
  const { paths } = useUnit();
  const can = useCan();
  const { identifier, description, emailId, mobile, markedForDeletion } = team;
  const name = teamName(team);

  return (
    <Paper role="listitem" sx={{ p: 2.5, display: 'flex', flexDirection: 'column', gap: 1.5 }}>
      <Stack direction="row" sx={{ alignItems: 'center' }}>
        <IconBadge icon={GroupsOutlined} />
        <Typography variant="h3" component="h2" sx={{ flex: 1, minWidth: 0, mx: 1.5 }}>
          <TextLink
            component={Link}
            to={paths.teamBoard(identifier)}
            color="inherit"
            underline="hover"
          >
            {name}
          </TextLink>
        </Typography>
        <IconButton
          component={Link}
          to={paths.team(identifier)}
          size="small"
          title="Details"
          aria-label={`Details of ${name}`}
        >
          <InfoOutlined fontSize="small" />
        </IconButton>
        {can('EditTeam') && (
          <IconButton
            component={Link}
            to={paths.editTeam(identifier)}
            size="small"
            title="Edit"
            aria-label={`Edit ${name}`}
          >
            <EditOutlined fontSize="small" />
          </IconButton>
        )}
      </Stack>
      {markedForDeletion && (
        <Chip label="Requested For Deletion" color="error" sx={{ alignSelf: 'flex-start' }} />
      )}
      <Typography sx={{ flex: 1 }}>{description}</Typography>
      <Typography variant="body2" color="textSecondary" sx={{ whiteSpace: 'pre-line' }}>
        {[emailId, formatPhone(mobile)].filter(Boolean).join('\n') || 'No contact details'}
      </Typography>
    </Paper>
  );
}
