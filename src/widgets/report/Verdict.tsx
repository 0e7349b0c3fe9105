import { t } from '@lingui/core/macro';
import CheckCircleOutlined from '@mui/icons-material/CheckCircleOutlined';
import ErrorOutlineOutlined from '@mui/icons-material/ErrorOutlineOutlined';
import HelpOutlineOutlined from '@mui/icons-material/HelpOutlineOutlined';
import { Alert, AlertTitle, Stack, Typography } from '@mui/material';
import type { Estimate } from '@/domain/projectReport/estimate';
import { verdictOn, type Finding } from '@/domain/projectReport/verdict';
import { warningsAbout } from '@/domain/projectReport/warnings';

export function FindingIcon({ isGood }: Pick<Finding, 'isGood'>) {
  if (isGood === undefined) return <HelpOutlineOutlined fontSize="small" color="action" />;
  return isGood ? (
    <CheckCircleOutlined fontSize="small" color="success" />
  ) : (
    <ErrorOutlineOutlined fontSize="small" color="error" />
  );
}

/** Whether the project is funded and can repay, and then what a lender would question. */
export function Verdict({ estimate }: { estimate: Estimate }) {
  const { findings } = verdictOn(estimate);
  const warnings = warningsAbout(estimate);
  return (
    <Stack spacing={1}>
      {findings.map(({ isGood, text }) => (
        <Stack key={text} direction="row" spacing={1}>
          <FindingIcon isGood={isGood} />
          <Typography>{text}</Typography>
        </Stack>
      ))}
      {warnings.length > 0 && (
        <Alert severity="warning" role="note" icon={false}>
          <AlertTitle>{t`What would help most`}</AlertTitle>
          <Stack component="ul" aria-label={t`Points to check`} spacing={1} sx={{ m: 0, pl: 2 }}>
            {warnings.map((warning, index) => (
              <Typography key={index} component="li" variant="body2">
                {warning}
              </Typography>
            ))}
          </Stack>
        </Alert>
      )}
    </Stack>
  );
}
