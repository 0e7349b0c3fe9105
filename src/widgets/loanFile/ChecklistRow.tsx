import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Box, Chip, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { translate } from '@/domain/i18n';
import { isWanted, itemHint, itemLabel, type ChecklistItem } from '@/domain/loanFile/checklist';
import type { LoanRequest } from '@/resources/loanFile/filePart';
import type { LoanPaper } from '@/resources/loanFile/sharedFile';
import { FileButton } from '@/shared/ui/buttons/FileButton';
import { PaperLink } from './PaperLink';
import { UploadStatus } from './UploadStatus';
import { usePaperUpload } from './usePaperUpload';

const STATES = {
  missing: { label: msg`Missing`, color: 'warning' },
  sent: { label: msg({ message: 'Sent', context: 'paper' }), color: 'info' },
  accepted: { label: msg`Accepted`, color: 'success' },
  returned: { label: msg`Sent back`, color: 'error' },
  waived: { label: msg`Not needed`, color: 'default' },
} as const;

interface Props {
  request: LoanRequest;
  item: ChecklistItem<LoanPaper>;
  /** A reviewer's buttons for this item. */
  actions?: ReactNode;
}

export function ChecklistRow({ request, item, actions }: Props) {
  const { name, state, reason, papers } = item;
  const upload = usePaperUpload(request, name);
  const label = itemLabel(name);
  const hint = isWanted(item) && !actions && itemHint(name);
  const takesMore = state !== 'accepted' && state !== 'waived';

  return (
    <Stack
      component="li"
      aria-label={label}
      spacing={0.75}
      sx={{ py: 1.25, borderTop: 1, borderColor: 'divider' }}
    >
      <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap', alignItems: 'center' }}>
        <Box sx={{ flex: '1 1 170px', minWidth: 0 }}>
          <Stack direction="row" sx={{ columnGap: 1, flexWrap: 'wrap', alignItems: 'center' }}>
            <Typography sx={{ fontWeight: 600 }}>{label}</Typography>
            <Chip label={translate(STATES[state].label)} color={STATES[state].color} />
          </Stack>
          {hint && (
            <Typography variant="body2" color="textSecondary">
              {hint}
            </Typography>
          )}
          {reason && (
            <Typography variant="body2" color={state === 'returned' ? 'error' : undefined}>
              {reason}
            </Typography>
          )}
          <Stack direction="row" sx={{ columnGap: 1.5, flexWrap: 'wrap' }}>
            {papers.map((paper) => (
              <PaperLink
                key={paper.key}
                paper={paper}
                canDelete={state !== 'accepted'}
                actions={state === 'sent' && actions}
              />
            ))}
          </Stack>
        </Box>
        {actions}
        {takesMore && (
          <FileButton
            multiple
            inputLabel={t`File for ${label}`}
            size="small"
            variant={isWanted(item) && !actions ? 'outlined' : 'text'}
            startIcon={<UploadFileOutlined />}
            disabled={upload.pending}
            aria-label={t`Upload ${label}`}
            onFiles={upload.send}
          >
            <Trans>Upload</Trans>
          </FileButton>
        )}
      </Stack>
      <UploadStatus upload={upload} label={label} />
    </Stack>
  );
}
