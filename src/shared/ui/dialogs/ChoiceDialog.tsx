import { Trans } from '@lingui/react/macro';
import {
  Box,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogContentText,
  DialogTitle,
} from '@mui/material';
import { showDialog, type DialogProps } from './showDialog';

interface Question<Choice> {
  title: string;
  text: string;
  /** The records that the question is about. */
  items?: string[];
  /** The last is the main one. Cancel is always offered too. */
  choices: { value: Choice; label: string; destructive?: boolean }[];
}

function ChoiceDialog<Choice>(props: Question<Choice> & DialogProps<Choice>) {
  const { title, text, items, choices, onAnswer } = props;
  return (
    <Dialog open onClose={() => onAnswer()}>
      <DialogTitle>{title}</DialogTitle>
      <DialogContent tabIndex={items && 0}>
        <DialogContentText>{text}</DialogContentText>
        {items && (
          <Box component="ul" sx={{ mb: 0, pl: 2.5 }}>
            {items.map((item, index) => (
              <li key={index}>{item}</li>
            ))}
          </Box>
        )}
      </DialogContent>
      <DialogActions sx={{ flexWrap: 'wrap', rowGap: 1 }}>
        <Button onClick={() => onAnswer()}>
          <Trans>Cancel</Trans>
        </Button>
        {choices.map(({ value, label, destructive }, index) => (
          <Button
            key={index}
            variant={index === choices.length - 1 ? 'contained' : 'outlined'}
            color={destructive ? 'error' : 'primary'}
            onClick={() => onAnswer(value)}
          >
            {label}
          </Button>
        ))}
      </DialogActions>
    </Dialog>
  );
}

/** Resolves with the user's choice, or with undefined on Cancel. */
export const askUser = <const Choice,>(question: Question<Choice>) =>
  showDialog<Question<Choice>, Choice>(ChoiceDialog, question);
