import type { AxiosInstance, AxiosRequestConfig, AxiosResponse, AxiosStatic } from 'axios';
import { ApiError } from './failure';

let axios: AxiosStatic | undefined;
const instances = new Map<string, AxiosInstance>();

export const importAxios = () => import('axios');

/**
 * Sends one request with the axios instance for `baseURL`, and resolves with the response whatever
 * its status. Axios is imported on first use, so that public pages load without it.
 */
export async function transport<Body = unknown>(
  baseURL: string,
  config: AxiosRequestConfig,
): Promise<AxiosResponse<Body>> {
  axios ??= await importAxios().then(
    (module) => module.default,
    () => {
      throw new ApiError('notLoaded');
    },
  );
  const instance = instances.get(baseURL) ?? axios.create({ baseURL, validateStatus: null });
  instances.set(baseURL, instance);
  try {
    return await instance.request<Body>(config);
  } catch (error) {
    if (axios.isCancel(error)) throw new ApiError('cancelled');
    if (!axios.isAxiosError(error)) throw error;
    throw new ApiError(error.code === 'ECONNABORTED' ? 'timeout' : 'offline');
  }
}
