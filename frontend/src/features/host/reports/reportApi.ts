import { useMutation } from '@tanstack/react-query';
import { api, unwrap } from '../../../api/client';
import { usePages } from '../../../api/pages';
import { HOST_LISTS } from '../../../api/reports';
import { readListsAgain } from '../hostApi';

const PAGE_SIZE = 20;

export function useReports(status: 'open' | 'closed') {
  return usePages([HOST_LISTS, 'reports', status], (cursor) =>
    unwrap(api.GET('/host/reports', { params: { query: { status, cursor, limit: PAGE_SIZE } } })),
  );
}

export type Report = NonNullable<ReturnType<typeof useReports>['data']>[number];

export function useCloseReport(number: number) {
  return useMutation({
    mutationFn: () =>
      unwrap(api.POST('/host/reports/{number}/close', { params: { path: { number } } })),
    onSettled: readListsAgain,
  });
}
